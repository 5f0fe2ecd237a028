constant char3 copy_constant_table_char3_table[8] = {
    (char3)((char)-104, (char)0, (char)123),
    (char3)((char)62, (char)97, (char)52),
    (char3)((char)-115, (char)-56, (char)40),
    (char3)((char)-128, (char)96, (char)44),
    (char3)((char)42, (char)-39, (char)58),
    (char3)((char)-111, (char)7, (char)68),
    (char3)((char)93, (char)-80, (char)103),
    (char3)((char)2, (char)92, (char)60),
};
kernel void copy_constant_table_char3(
    global char3* out,
    global uint* index)
{
    const size_t id = get_global_id(0);
    constant char3* src = copy_constant_table_char3_table;
    if (id < 40)
        out[id] = src[index[id]];
}
