typedef struct { int elements[2]; } test_box;
kernel void test(global int* out, test_box passed, uint i) {
    test_box box = passed;
    box.elements[i]++;
    out[get_global_id(0)] = box.elements[1];
}
