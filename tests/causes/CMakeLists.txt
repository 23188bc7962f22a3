# The input of fit_weights.py.
add_executable(dump_signals dumpsignals.cpp)
assay_configure(dump_signals)
target_link_libraries(dump_signals PRIVATE assay_test_support)
