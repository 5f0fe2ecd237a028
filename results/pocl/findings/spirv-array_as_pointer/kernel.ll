; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64v1.4"

@test.tile = internal addrspace(3) global [4 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @test(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, <2 x i32> noundef %1, i32 noundef %2) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %4 = zext i32 %2 to i64
  tail call spir_func void @_Z7vstore2Dv2_imPU3AS3i(<2 x i32> noundef %1, i64 noundef %4, ptr addrspace(3) noundef @test.tile) #3
  %5 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @test.tile, i64 12), align 4, !tbaa !4
  store i32 %5, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_test(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, <2 x i32> noundef %1, i32 noundef %2) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %4 = zext i32 %2 to i64
  tail call spir_func void @_Z7vstore2Dv2_imPU3AS3i(<2 x i32> noundef %1, i64 noundef %4, ptr addrspace(3) noundef @test.tile) #3
  %5 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @test.tile, i64 12), align 4, !tbaa !4
  store i32 %5, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: convergent nounwind
declare spir_func void @_Z7vstore2Dv2_imPU3AS3i(<2 x i32> noundef, i64 noundef, ptr addrspace(3) noundef) local_unnamed_addr #2

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 0, i32 0}
!9 = !{!"none", !"none", !"none"}
!10 = !{!"int*", !"int2", !"uint"}
!11 = !{!"int*", !"int __attribute__((ext_vector_type(2)))", !"uint"}
!12 = !{!"", !"", !""}
