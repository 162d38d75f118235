"""The measurements behind docs/benchmarks.md. bench/run runs them."""
