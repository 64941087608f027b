dampkit_add_test(explore-test replay_test.cpp conversions_test.cpp check_test.cpp filter_test.cpp)
# A sanitized build is there to find memory faults, which a few seeds reach as well as a thousand.
target_compile_definitions(explore-test PRIVATE QUIET_SEEDS=$<IF:$<BOOL:${DAMPKIT_SANITIZE}>,30,1000>)
