kernel void aligned_global_uint4(global uint* natural, global char* spacer, global uint4* single,
        global char* other_spacer, global uint4* array) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)spacer;
    natural[id * 4 + 1] = (size_t)single;
    natural[id * 4 + 2] = (size_t)other_spacer;
    natural[id * 4 + 3] = (size_t)array;
}
