; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @copy_local_arg_char(ptr addrspace(1) nocapture noundef writeonly align 1 %0, ptr addrspace(1) nocapture noundef readonly align 4 %1, ptr addrspace(1) nocapture noundef readonly align 1 %2, ptr addrspace(1) nocapture noundef readonly align 4 %3, i32 noundef %4, ptr addrspace(3) nocapture noundef align 1 %5) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !8 !kernel_arg_type_qual !9 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = sext i32 %7 to i64
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = sext i32 %9 to i64
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = sext i32 %11 to i64
  %13 = mul nsw i64 %10, %12
  %14 = add nsw i64 %13, %8
  %15 = icmp ult i32 %7, %4
  br i1 %15, label %18, label %16

16:                                               ; preds = %18, %6
  tail call void @llvm.nvvm.barrier0()
  %17 = icmp ult i64 %14, 40
  br i1 %17, label %30, label %37

18:                                               ; preds = %6, %18
  %19 = phi i64 [ %27, %18 ], [ %8, %6 ]
  %20 = and i64 %19, 4294967295
  %21 = getelementptr inbounds i32, ptr addrspace(1) %3, i64 %20
  %22 = load i32, ptr addrspace(1) %21, align 4, !tbaa !10
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %23
  %25 = load i8, ptr addrspace(1) %24, align 1, !tbaa !14
  %26 = getelementptr inbounds i8, ptr addrspace(3) %5, i64 %23
  store i8 %25, ptr addrspace(3) %26, align 1, !tbaa !14
  %27 = add nsw i64 %20, %10
  %28 = trunc i64 %27 to i32
  %29 = icmp ult i32 %28, %4
  br i1 %29, label %18, label %16, !llvm.loop !15

30:                                               ; preds = %16
  %31 = getelementptr inbounds i32, ptr addrspace(1) %1, i64 %14
  %32 = load i32, ptr addrspace(1) %31, align 4, !tbaa !10
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds i8, ptr addrspace(3) %5, i64 %33
  %35 = load i8, ptr addrspace(3) %34, align 1, !tbaa !14
  %36 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %14
  store i8 %35, ptr addrspace(1) %36, align 1, !tbaa !14
  br label %37

37:                                               ; preds = %30, %16
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @copy_local_arg_char, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 1, i32 0, i32 3}
!7 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!8 = !{!"char*", !"uint*", !"char*", !"uint*", !"uint", !"char*"}
!9 = !{!"", !"", !"", !"", !"", !""}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{!12, !12, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.unroll.count", i32 1}
