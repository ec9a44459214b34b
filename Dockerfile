FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source
RUN useradd --system dicesite && install -d -m 700 -o dicesite /data
USER dicesite
ENV DICESITE_DATA=/data
VOLUME /data
EXPOSE 8000
CMD ["dicesite", "serve", "--host", "0.0.0.0"]
