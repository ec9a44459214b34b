"""Load on a real site, over loopback. Run it with: python -m benchmarks.load"""
