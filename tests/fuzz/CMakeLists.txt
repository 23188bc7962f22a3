if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "ASSAY_FUZZ needs Clang, whose libFuzzer drives the targets.")
endif()

# The code under test must report its coverage, but only the targets link libFuzzer's main().
target_compile_options(assay_model PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(assay_model INTERFACE -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    assay_configure(${name})
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name} PRIVATE assay_test_support)
    add_dependencies(fuzzers ${name})
endforeach()
