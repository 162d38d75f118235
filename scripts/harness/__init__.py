"""What the test campaigns and the benchmarks share."""
