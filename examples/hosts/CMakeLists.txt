# Two hosts of an installed Thorp:
#   cmake -S examples/hosts -B build/hosts -DCMAKE_PREFIX_PATH=~/.local && cmake --build build/hosts
cmake_minimum_required(VERSION 3.22)
project(hosts LANGUAGES C CXX)

find_package(thorp REQUIRED)

add_executable(c_host host.c)
target_link_libraries(c_host PRIVATE thorp::thorp)

add_executable(cpp_host host.cpp)
target_compile_features(cpp_host PRIVATE cxx_std_17)
target_link_libraries(cpp_host PRIVATE thorp::static)
