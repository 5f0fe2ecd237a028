typedef long16 test_after_name_t __attribute__((aligned(256)));
kernel void test(global uint* attribute) {
    local test_after_name_t test_after_name;
    const size_t id = get_global_id(0);
    attribute[id * 4 + 1] = (size_t)&test_after_name;
}
