#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
kernel void subgroup_private_add_double(global uint* seen, global double* reduce, global double* scan_inclusive,
        global double* scan_exclusive, global double* in, global uint* row) {
    const uint size = get_max_sub_group_size(), lane = get_sub_group_local_id(), id = get_sub_group_id() * size + lane;
    const uint at = row[min(size, (uint)get_local_size(0))] + id;
    seen[id] = 1;
    reduce[at] = sub_group_reduce_add(in[id]);
    scan_inclusive[at] = sub_group_scan_inclusive_add(in[id]);
    scan_exclusive[at] = sub_group_scan_exclusive_add(in[id]);
}
