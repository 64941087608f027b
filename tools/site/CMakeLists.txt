# The program that draws the recipes' plots, with the dampkit program's own plotter. `make docs-generate` builds it.
add_executable(docs-plots EXCLUDE_FROM_ALL plots.cpp ../cli/plot/axis.cpp ../cli/plot/plot.cpp)
target_include_directories(docs-plots PRIVATE ../cli)
target_link_libraries(docs-plots PRIVATE dampkit-tables)
target_compile_definitions(docs-plots PRIVATE DAMPKIT_INLINE=inline)
target_compile_options(docs-plots PRIVATE -O0)
dampkit_compile_as_one(docs-plots)
