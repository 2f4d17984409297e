pkg_check_modules(hyperscan REQUIRED IMPORTED_TARGET libhs)

add_benchmarks(engine_bench matcher_bench.cpp generator_bench.cpp growth_bench.cpp
  LINK wonderland::engine PkgConfig::hyperscan)
