# An embedder's project, which the tests build against an installed Thorp.
cmake_minimum_required(VERSION 3.22)
project(host LANGUAGES C)

find_package(thorp REQUIRED)

add_executable(host_shared main.c)
target_link_libraries(host_shared PRIVATE thorp::thorp)

add_executable(host_static main.c)
target_link_libraries(host_static PRIVATE thorp::static)
