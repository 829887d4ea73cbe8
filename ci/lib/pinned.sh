# shellcheck shell=bash
# Every install that the scripts in ci/ make, with its pinned version. setup.sh has the installers.

# need NAME...: installs each .sdks/NAME that is missing or was made from other versions.
need() {
    local name
    for name; do
        case $name in
        # Tools.
        tools) once "$name" pip_environment py-rattler==0.30.0 ruff==0.17.8 mypy==2.5.0 ;;
        cmake) once "$name" pip_environment cmake==4.5.2 ;;
        uv) once "$name" pip_environment uv==0.14.0 ;;
        dpcpp) once "$name" conda_environment 'dpcpp_impl_linux-64 ==2025.3.2' tbb-devel ;;
        timm) once "$name" conda_environment 'timm ==1.0.27' 'pytorch-cpu ==2.13.0' 'python 3.12.*' ;;
        cuda) once "$name" pip_environment nvidia-cuda-{nvcc==13.5.79.post1,runtime==13.5.76,crt==13.5.79,cccl==13.3.5.0.6} ;;
        oldest-rust) once "$name" conda_environment "rust $(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).*" ;;
        cross-rust)
            once "$name" conda_environment 'rust ==1.94.0' \
                rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin,aarch64-unknown-linux-gnu}' ==1.94.0'
            ;;

        # The environment that .cargo/config.toml points builds in this checkout at. It starts with oneDNN only.
        default) once "$name" pip_environment onednn-cpu-gomp==2023.2.0 onednn-devel-cpu-gomp==2023.2.0 ;;
        default/nvshmem)
            need default
            once "$name" in_default nvidia-nvshmem-cu13==3.9.1 nvidia-cuda-{runtime==13.5.76,crt==13.5.79}
            ;;
        default/tensorflow)
            need default
            once "$name" in_default tensorflow-cpu==2.22.1
            ;;
        default/tensorrt)
            need default tensorrt-{headers,rtx}
            once "$(default_packages)/tensorrt_rtx_libs" rtx_with_headers 1.7
            ;;

        nvshmem-3.1) once "$name" pip_environment --no-deps nvidia-nvshmem-cu12==3.1.7 ;;
        nvshmem-3.4) once "$name" pip_environment --no-deps nvidia-nvshmem-cu13==3.4.5 ;;

        onednn-2) once "$name" pip_environment onednn-cpu-gomp==2022.2.1 onednn-devel-cpu-gomp==2022.2.1 ;;
        onednn-conda) once "$name" conda_environment 'onednn ==3.13.4 omp*' ;;
        onednn-old-conda) once "$name" conda_environment 'onednn ==2.3 omp*' 'libstdcxx-ng ==10.4.0' ;;
        onednn-threadpool) once "$name" conda_environment 'onednn ==3.13.4 threadpool*' ;;
        onednn-sycl) once "$name" pip_environment onednn==2026.1.0 onednn-devel==2026.1.0 ;;
        onednn-source) once "$name" crate_folder onednn-src 0.1.22 oneDNN ;;
        onednn-static)
            apt_install g++ make
            need cmake onednn-source
            once "$name" static_onednn 3.14.1
            ;;

        # No other package in a registry has Khronos's headers for OpenCL 3.1.
        opencl-3.1) once "$name" wheel_headers intel-sycl-rt==2026.2.1 CL ;;
        opencl-nvidia) once "$name" pip_environment nvidia-cuda-opencl==13.5.25 ;;

        openvino) once "$name" pip_environment --no-deps openvino==2026.5.1 ;;

        tensorflow-2.12) once "$name" with_old_python tensorflow-cpu==2.12.1 ;;
        tensorflow-2.21) once "$name" pip_environment tensorflow-cpu==2.21.0 ;;
        tensorflow-conda) once "$name" conda_environment libtensorflow{,_cc}' ==2.19.1 cpu*' ;;
        tensorflow-crate) once "$name" crate_folder tensorflow 0.21.0 . ;;
        tensorflow-aarch64) once "$name" aarch64_wheel tensorflow==2.21.0 ;;

        minilm) once "$name" hub_file Xenova/all-MiniLM-L6-v2 onnx/model.onnx ;;
        tensorrt-headers) once "$name" crate_folder trtx-sys 0.9.1 TensorRT-Headers ;;
        tensorrt-headers-10.16) once "$name" crate_folder trtx-sys 0.5.0 TensorRT-Headers/TRT-Enterprise-10.16 ;;
        tensorrt-headers-11.0) once "$name" crate_folder trtx-sys 0.7.0 TensorRT-Headers/TRT-Enterprise-11.0 ;;
        tensorrt-headers-11.1) once "$name" crate_folder trtx-sys 0.8.0 TensorRT-Headers/TRT-Enterprise-11.1 ;;
        tensorrt-rtx) once "$name" pip_environment tensorrt-rtx-cu13-libs==1.7.1.116 ;;
        tensorrt-rtx-1.4) once "$name" pip_environment tensorrt-rtx-cu13-libs==1.4.0.76 ;;
        tensorrt-rtx-1.5) once "$name" pip_environment tensorrt-rtx-cu13-libs==1.5.0.114 ;;
        tensorrt-rtx-1.6) once "$name" pip_environment tensorrt-rtx-cu13-libs==1.6.1.120 ;;
        tensorrt-lean) once "$name" pip_environment tensorrt-{lean,dispatch}-cu13-libs==11.4.0.106 ;;
        tensorrt-11.0) once "$name" pip_environment tensorrt-dispatch-cu13-libs==11.0.0.114 ;;
        tensorrt-11.1) once "$name" pip_environment tensorrt-dispatch-cu13-libs==11.1.0.106 ;;
        tensorrt-11.2) once "$name" pip_environment tensorrt-dispatch-cu13-libs==11.2.1.2 ;;
        tensorrt-11.3) once "$name" pip_environment tensorrt-dispatch-cu13-libs==11.3.0.99 ;;
        tensorrt-10.15) once "$name" pip_environment tensorrt-dispatch-cu13-libs==10.15.1.29 ;;
        tensorrt-10) once "$name" pip_environment tensorrt-dispatch-cu13-libs==10.16.1.11 ;;

        *) fail "ci/lib/pinned.sh has no install named $name." ;;
        esac
    done
}
