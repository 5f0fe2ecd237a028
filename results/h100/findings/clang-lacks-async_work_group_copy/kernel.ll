; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @async_copy_local_arg_char3(ptr addrspace(1) nocapture noundef align 4 %0, ptr addrspace(1) noundef align 4 %1, ptr addrspace(1) noundef align 4 %2, ptr addrspace(1) noundef align 4 %3, i32 noundef %4, i32 noundef %5, ptr addrspace(3) noundef align 4 %6) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = sext i32 %8 to i64
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = icmp ult i32 %10, 48
  br i1 %11, label %12, label %14

12:                                               ; preds = %7
  %13 = mul nsw i64 %9, 48
  br label %24

14:                                               ; preds = %24, %7
  tail call void @llvm.nvvm.barrier0()
  %15 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %3, i64 %9
  %16 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %15, i64 1
  %17 = zext i32 %4 to i64
  %18 = tail call ptr @_Z21async_work_group_copyPU3AS3Dv3_cPU3AS1KS_m9ocl_event(ptr addrspace(3) noundef %6, ptr addrspace(1) noundef %16, i64 noundef %17, ptr null) #4
  %19 = getelementptr inbounds <3 x i8>, ptr addrspace(3) %6, i64 24
  %20 = zext i32 %5 to i64
  %21 = tail call ptr @_Z29async_work_group_strided_copyPU3AS3Dv3_cPU3AS1KS_mm9ocl_event(ptr addrspace(3) noundef %19, ptr addrspace(1) noundef %15, i64 noundef %17, i64 noundef %20, ptr %18) #4
  tail call void @llvm.nvvm.barrier0()
  br i1 %11, label %22, label %34

22:                                               ; preds = %14
  %23 = mul nsw i64 %9, 48
  br label %37

24:                                               ; preds = %12, %24
  %25 = phi i32 [ %10, %12 ], [ %32, %24 ]
  %26 = zext i32 %25 to i64
  %27 = add nsw i64 %13, %26
  %28 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %0, i64 %27
  %29 = load <4 x i8>, ptr addrspace(1) %28, align 4
  %30 = getelementptr inbounds <3 x i8>, ptr addrspace(3) %6, i64 %26
  %31 = shufflevector <4 x i8> %29, <4 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 undef>
  store <4 x i8> %31, ptr addrspace(3) %30, align 4, !tbaa !11
  %32 = add nuw nsw i32 %25, 20
  %33 = icmp ult i32 %25, 28
  br i1 %33, label %24, label %14, !llvm.loop !14

34:                                               ; preds = %37, %14
  tail call void @llvm.nvvm.barrier0()
  br i1 %11, label %35, label %47

35:                                               ; preds = %34
  %36 = add nsw i64 %9, 48
  br label %56

37:                                               ; preds = %22, %37
  %38 = phi i32 [ %10, %22 ], [ %45, %37 ]
  %39 = zext i32 %38 to i64
  %40 = getelementptr inbounds <3 x i8>, ptr addrspace(3) %6, i64 %39
  %41 = load <4 x i8>, ptr addrspace(3) %40, align 4
  %42 = add nsw i64 %23, %39
  %43 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %0, i64 %42
  %44 = shufflevector <4 x i8> %41, <4 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 undef>
  store <4 x i8> %44, ptr addrspace(1) %43, align 4, !tbaa !11
  %45 = add nuw nsw i32 %38, 20
  %46 = icmp ult i32 %38, 28
  br i1 %46, label %37, label %34, !llvm.loop !16

47:                                               ; preds = %56, %34
  tail call void @llvm.nvvm.barrier0()
  %48 = mul nsw i64 %9, 24
  %49 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %1, i64 %48
  %50 = getelementptr inbounds <3 x i8>, ptr addrspace(3) %6, i64 1
  %51 = tail call ptr @_Z21async_work_group_copyPU3AS1Dv3_cPU3AS3KS_m9ocl_event(ptr addrspace(1) noundef %49, ptr addrspace(3) noundef %50, i64 noundef %17, ptr null) #4
  %52 = mul nsw i64 %17, %9
  %53 = mul i64 %52, %20
  %54 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %2, i64 %53
  %55 = tail call ptr @_Z29async_work_group_strided_copyPU3AS1Dv3_cPU3AS3KS_mm9ocl_event(ptr addrspace(1) noundef %54, ptr addrspace(3) noundef %19, i64 noundef %17, i64 noundef %20, ptr null) #4
  tail call void @llvm.nvvm.barrier0()
  ret void

56:                                               ; preds = %35, %56
  %57 = phi i32 [ %10, %35 ], [ %64, %56 ]
  %58 = zext i32 %57 to i64
  %59 = sub nsw i64 %36, %58
  %60 = getelementptr inbounds <3 x i8>, ptr addrspace(1) %3, i64 %59
  %61 = load <4 x i8>, ptr addrspace(1) %60, align 4
  %62 = getelementptr inbounds <3 x i8>, ptr addrspace(3) %6, i64 %58
  %63 = shufflevector <4 x i8> %61, <4 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 undef>
  store <4 x i8> %63, ptr addrspace(3) %62, align 4, !tbaa !11
  %64 = add nuw nsw i32 %57, 20
  %65 = icmp ult i32 %57, 28
  br i1 %65, label %56, label %47, !llvm.loop !17
}

; Function Attrs: convergent nounwind
declare dso_local ptr @_Z21async_work_group_copyPU3AS3Dv3_cPU3AS1KS_m9ocl_event(ptr addrspace(3) noundef, ptr addrspace(1) noundef, i64 noundef, ptr) local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare dso_local ptr @_Z29async_work_group_strided_copyPU3AS3Dv3_cPU3AS1KS_mm9ocl_event(ptr addrspace(3) noundef, ptr addrspace(1) noundef, i64 noundef, i64 noundef, ptr) local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare dso_local ptr @_Z21async_work_group_copyPU3AS1Dv3_cPU3AS3KS_m9ocl_event(ptr addrspace(1) noundef, ptr addrspace(3) noundef, i64 noundef, ptr) local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare dso_local ptr @_Z29async_work_group_strided_copyPU3AS1Dv3_cPU3AS3KS_mm9ocl_event(ptr addrspace(1) noundef, ptr addrspace(3) noundef, i64 noundef, i64 noundef, ptr) local_unnamed_addr #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @async_copy_local_arg_char3, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 1, i32 0, i32 0, i32 3}
!7 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!8 = !{!"char3*", !"char3*", !"char3*", !"char3*", !"uint", !"uint", !"char3*"}
!9 = !{!"char __attribute__((ext_vector_type(3)))*", !"char __attribute__((ext_vector_type(3)))*", !"char __attribute__((ext_vector_type(3)))*", !"char __attribute__((ext_vector_type(3)))*", !"uint", !"uint", !"char __attribute__((ext_vector_type(3)))*"}
!10 = !{!"", !"", !"", !"", !"", !"", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.unroll.count", i32 1}
!16 = distinct !{!16, !15}
!17 = distinct !{!17, !15}
