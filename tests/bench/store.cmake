add_benchmarks(store_bench store_bench.cpp stocked_home.cpp LINK wonderland::app)
