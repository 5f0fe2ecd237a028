kernel void aligned_local_arg_long16(global uint* natural, local char* spacer, local long16* single,
        local char* other_spacer, local long16* array) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)spacer;
    natural[id * 4 + 1] = (size_t)single;
    natural[id * 4 + 2] = (size_t)other_spacer;
    natural[id * 4 + 3] = (size_t)array;
}
