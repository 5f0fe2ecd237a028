; ModuleID = '-'
source_filename = "-"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: convergent noinline norecurse nounwind
define dso_local spir_kernel void @async_copy_local_arg_char2(ptr addrspace(1) nocapture noundef align 2 %0, ptr addrspace(1) nocapture noundef writeonly align 2 %1, ptr addrspace(1) nocapture noundef writeonly align 2 %2, ptr addrspace(1) nocapture noundef readonly align 2 %3, i32 noundef %4, i32 noundef %5, ptr addrspace(3) nocapture noundef align 2 %6) local_unnamed_addr #0 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !8 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = sext i32 %8 to i64
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = sext i32 %10 to i64
  %12 = icmp ult i32 %10, 48
  br i1 %12, label %13, label %15

13:                                               ; preds = %7
  %14 = mul nsw i64 %9, 48
  br label %57

15:                                               ; preds = %57, %7
  tail call void @llvm.nvvm.barrier0()
  %16 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %3, i64 %9
  %17 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %16, i64 1
  %18 = zext i32 %4 to i64
  %19 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %20 = sext i32 %19 to i64
  %21 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %22 = sext i32 %21 to i64
  %23 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %24 = sext i32 %23 to i64
  %25 = mul nsw i64 %24, %22
  %26 = mul i64 %25, %20
  %27 = mul nsw i64 %11, %22
  %28 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %29 = sext i32 %28 to i64
  %30 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %31 = sext i32 %30 to i64
  %32 = add nsw i64 %27, %29
  %33 = mul i64 %32, %24
  %34 = add i64 %33, %31
  %35 = icmp ult i64 %34, %18
  br i1 %35, label %36, label %43

36:                                               ; preds = %15, %36
  %37 = phi i64 [ %41, %36 ], [ %34, %15 ]
  %38 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %17, i64 %37
  %39 = load <2 x i8>, ptr addrspace(1) %38, align 2, !tbaa !11
  %40 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 %37
  store <2 x i8> %39, ptr addrspace(3) %40, align 2, !tbaa !11
  %41 = add i64 %37, %26
  %42 = icmp ult i64 %41, %18
  br i1 %42, label %36, label %43

43:                                               ; preds = %36, %15
  %44 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 24
  %45 = zext i32 %5 to i64
  br i1 %35, label %46, label %54

46:                                               ; preds = %43, %46
  %47 = phi i64 [ %52, %46 ], [ %34, %43 ]
  %48 = mul i64 %47, %45
  %49 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %16, i64 %48
  %50 = load <2 x i8>, ptr addrspace(1) %49, align 2, !tbaa !11
  %51 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %44, i64 %47
  store <2 x i8> %50, ptr addrspace(3) %51, align 2, !tbaa !11
  %52 = add i64 %47, %26
  %53 = icmp ult i64 %52, %18
  br i1 %53, label %46, label %54

54:                                               ; preds = %46, %43
  tail call void @llvm.nvvm.barrier0()
  br i1 %12, label %55, label %66

55:                                               ; preds = %54
  %56 = mul nsw i64 %9, 48
  br label %69

57:                                               ; preds = %13, %57
  %58 = phi i32 [ %10, %13 ], [ %64, %57 ]
  %59 = zext i32 %58 to i64
  %60 = add nsw i64 %14, %59
  %61 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %0, i64 %60
  %62 = load <2 x i8>, ptr addrspace(1) %61, align 2, !tbaa !11
  %63 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 %59
  store <2 x i8> %62, ptr addrspace(3) %63, align 2, !tbaa !11
  %64 = add nuw nsw i32 %58, 20
  %65 = icmp ult i32 %58, 28
  br i1 %65, label %57, label %15, !llvm.loop !14

66:                                               ; preds = %69, %54
  tail call void @llvm.nvvm.barrier0()
  br i1 %12, label %67, label %78

67:                                               ; preds = %66
  %68 = add nsw i64 %9, 48
  br label %102

69:                                               ; preds = %55, %69
  %70 = phi i32 [ %10, %55 ], [ %76, %69 ]
  %71 = zext i32 %70 to i64
  %72 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 %71
  %73 = load <2 x i8>, ptr addrspace(3) %72, align 2, !tbaa !11
  %74 = add nsw i64 %56, %71
  %75 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %0, i64 %74
  store <2 x i8> %73, ptr addrspace(1) %75, align 2, !tbaa !11
  %76 = add nuw nsw i32 %70, 20
  %77 = icmp ult i32 %70, 28
  br i1 %77, label %69, label %66, !llvm.loop !16

78:                                               ; preds = %102, %66
  tail call void @llvm.nvvm.barrier0()
  %79 = mul nsw i64 %9, 24
  %80 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %1, i64 %79
  %81 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 1
  br i1 %35, label %82, label %89

82:                                               ; preds = %78, %82
  %83 = phi i64 [ %87, %82 ], [ %34, %78 ]
  %84 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %81, i64 %83
  %85 = load <2 x i8>, ptr addrspace(3) %84, align 2, !tbaa !11
  %86 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %80, i64 %83
  store <2 x i8> %85, ptr addrspace(1) %86, align 2, !tbaa !11
  %87 = add i64 %83, %26
  %88 = icmp ult i64 %87, %18
  br i1 %88, label %82, label %89

89:                                               ; preds = %82, %78
  %90 = mul nsw i64 %18, %9
  %91 = mul i64 %90, %45
  %92 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %2, i64 %91
  br i1 %35, label %93, label %101

93:                                               ; preds = %89, %93
  %94 = phi i64 [ %99, %93 ], [ %34, %89 ]
  %95 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %44, i64 %94
  %96 = load <2 x i8>, ptr addrspace(3) %95, align 2, !tbaa !11
  %97 = mul i64 %94, %45
  %98 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %92, i64 %97
  store <2 x i8> %96, ptr addrspace(1) %98, align 2, !tbaa !11
  %99 = add i64 %94, %26
  %100 = icmp ult i64 %99, %18
  br i1 %100, label %93, label %101

101:                                              ; preds = %93, %89
  tail call void @llvm.nvvm.barrier0()
  ret void

102:                                              ; preds = %67, %102
  %103 = phi i32 [ %10, %67 ], [ %109, %102 ]
  %104 = zext i32 %103 to i64
  %105 = sub nsw i64 %68, %104
  %106 = getelementptr inbounds <2 x i8>, ptr addrspace(1) %3, i64 %105
  %107 = load <2 x i8>, ptr addrspace(1) %106, align 2, !tbaa !11
  %108 = getelementptr inbounds <2 x i8>, ptr addrspace(3) %6, i64 %104
  store <2 x i8> %107, ptr addrspace(3) %108, align 2, !tbaa !11
  %109 = add nuw nsw i32 %103, 20
  %110 = icmp ult i32 %103, 28
  br i1 %110, label %102, label %78, !llvm.loop !17
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.z() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #2

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx78,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5, !5}

!0 = !{ptr @async_copy_local_arg_char2, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Ubuntu clang version 16.0.6 (23ubuntu4)"}
!5 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!6 = !{i32 1, i32 1, i32 1, i32 1, i32 0, i32 0, i32 3}
!7 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!8 = !{!"char2*", !"char2*", !"char2*", !"char2*", !"uint", !"uint", !"char2*"}
!9 = !{!"char __attribute__((ext_vector_type(2)))*", !"char __attribute__((ext_vector_type(2)))*", !"char __attribute__((ext_vector_type(2)))*", !"char __attribute__((ext_vector_type(2)))*", !"uint", !"uint", !"char __attribute__((ext_vector_type(2)))*"}
!10 = !{!"", !"", !"", !"", !"", !"", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.unroll.count", i32 1}
!16 = distinct !{!16, !15}
!17 = distinct !{!17, !15}
