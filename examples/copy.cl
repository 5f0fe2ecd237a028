// Correct in every space and type.
//   spacelanes try copy.cl --global-size 1 --arg size=64 --buffer input=64 --buffer output=64 \
//       --vary-space input --vary-type vec_t=uint4,ulong,ulong4

typedef ulong4 vec_t;

kernel void copy(constant vec_t* input, global vec_t* output, uint size)
{
    for (uint i = 0; i < size; ++i)
        output[i] = input[i];
}
