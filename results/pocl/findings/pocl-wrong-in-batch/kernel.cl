#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
__attribute__((intel_reqd_sub_group_size(8)))
kernel void subgroup_private_size8_ballot_int(global uint* seen, global uint4* ballot, global int* in) {
    const uint size = get_max_sub_group_size(), lane = get_sub_group_local_id(), id = get_sub_group_id() * size + lane;
    seen[id] = 1;
    ballot[id] = sub_group_ballot(in[id]);
}
