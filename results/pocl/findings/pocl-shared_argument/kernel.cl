typedef struct { int elements[2]; } test_box;
kernel void test(global int* out, test_box box, uint i) {
    box.elements[i]++;
    out[get_global_id(0)] = box.elements[1];
}
