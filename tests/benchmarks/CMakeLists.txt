# Programs that drive the real window. They are benchmarks or run for minutes, so ctest does not run them.
foreach(name bench_window soak_window)
    add_executable(${name} ${name}.cpp)
    assay_configure(${name})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE assay_test_support assay_window)
endforeach()
