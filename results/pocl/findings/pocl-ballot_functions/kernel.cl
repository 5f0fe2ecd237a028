kernel void test(global int* out, uint4 bits) {
    out[0] = sub_group_ballot_bit_extract(bits, 0) ? 1 : 0;
}
