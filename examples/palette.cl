// Correct, yet NVIDIA's OpenCL reads the wrong colours from a table of float3.
//   spacelanes try palette.cl --global-size 64 --vary-type colour=float3,float4

typedef float3 colour;

constant colour palette[4] = {(colour)(0.125f), (colour)(0.25f), (colour)(0.5f), (colour)(1.0f)};

kernel void paint(global const uchar* shade, global colour* image)
{
    size_t x = get_global_id(0);
    image[x] = palette[shade[x] % 4];
}
