from queue import Empty

import pytest
from kombu import Connection


def test_messages_come_once_in_order_and_a_torn_one_is_dropped(tmp_path):
    options = {
        "transport": "dicesite.serving.file_queue:Transport",
        "transport_options": {"data_folder_in": str(tmp_path)},
    }
    (tmp_path / "0_torn.par.msg").write_text('{"bo')
    with (
        Connection("filesystem://localhost/", **options) as connection,
        connection.SimpleQueue("par", no_ack=True) as queue,
    ):
        for number in range(3):
            queue.put(number)
        assert [queue.get_nowait().payload for _ in range(3)] == [0, 1, 2]
        with pytest.raises(Empty):
            queue.get_nowait()
    assert not list(tmp_path.iterdir())
