kernel void test(global long* out, global long16* in, uint i) {
    long8 own[2];
    own[i] = in[0].lo;
    own[1 - i] = in[1].lo;
    out[0] = own[0].s1;
}
