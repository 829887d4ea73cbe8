//! Compiles a model that computes `max(x, 0) * x` for the CPU, runs it, and checks the output.

use std::{
    error::Error,
    ffi::CStr,
    ptr::{null, null_mut},
};

use openvino_sys::*;

/// The model in OpenVINO's own format. It has no weights.
const MODEL: &str = r#"<net name="squared_relu" version="11">
  <layers>
    <layer id="0" name="x" type="Parameter" version="opset1">
      <data shape="4" element_type="f32"/>
      <output><port id="0" precision="FP32"><dim>4</dim></port></output>
    </layer>
    <layer id="1" name="relu" type="ReLU" version="opset1">
      <input><port id="0"><dim>4</dim></port></input>
      <output><port id="1" precision="FP32"><dim>4</dim></port></output>
    </layer>
    <layer id="2" name="product" type="Multiply" version="opset1">
      <data auto_broadcast="numpy"/>
      <input><port id="0"><dim>4</dim></port><port id="1"><dim>4</dim></port></input>
      <output><port id="2" precision="FP32"><dim>4</dim></port></output>
    </layer>
    <layer id="3" name="y" type="Result" version="opset1">
      <input><port id="0"><dim>4</dim></port></input>
    </layer>
  </layers>
  <edges>
    <edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
    <edge from-layer="1" from-port="1" to-layer="2" to-port="0"/>
    <edge from-layer="0" from-port="0" to-layer="2" to-port="1"/>
    <edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
  </edges>
</net>"#;

/// A handle that is freed when it goes out of scope.
struct Owned<T>(*mut T, unsafe extern "C" fn(*mut T));

impl<T> Owned<T> {
    fn new(
        free: unsafe extern "C" fn(*mut T),
        create: impl FnOnce(*mut *mut T) -> ov_status_e,
    ) -> Result<Self, String> {
        let mut handle = null_mut();
        check(create(&mut handle)).map(|()| Self(handle, free))
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: OpenVINO made the handle, and this is its only owner.
        unsafe { self.1(self.0) }
    }
}

fn check(status: ov_status_e) -> Result<(), String> {
    if status == OK { Ok(()) } else { Err(format!("OpenVINO failed with {status:?}")) }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", load()?);
    // SAFETY: each call gets live handles, both tensors hold four floats, and the variadic arguments
    // are the stated number of C strings.
    let output = unsafe {
        let core = Owned::new(ov_core_free, |it| ov_core_create(it))?;
        let model = Owned::new(ov_model_free, |it| {
            ov_core_read_model_from_memory_buffer(
                core.0,
                MODEL.as_ptr().cast(),
                MODEL.len(),
                null(),
                it,
            )
        })?;
        // The key is a global variable, and the function that takes it is variadic.
        let (key, value) = (*ov_property_key_hint_performance_mode(), c"THROUGHPUT".as_ptr());
        let compiled = Owned::new(ov_compiled_model_free, |it| {
            ov_core_compile_model()(core.0, model.0, c"CPU".as_ptr(), 2, it, key, value)
        })?;
        let mut mode = null_mut();
        check(ov_compiled_model_get_property(compiled.0, key, &mut mode))?;
        println!("{:?} is {:?}", CStr::from_ptr(key), CStr::from_ptr(mode));
        ov_free(mode);

        let request = Owned::new(ov_infer_request_free, |it| {
            ov_compiled_model_create_infer_request(compiled.0, it)
        })?;
        let input =
            Owned::new(ov_tensor_free, |it| ov_infer_request_get_input_tensor(request.0, it))?;
        let mut data = null_mut();
        check(ov_tensor_data(input.0, &mut data))?;
        *data.cast() = [-2_f32, 0.5, 3., 4.];
        check(ov_infer_request_infer(request.0))?;
        let output =
            Owned::new(ov_tensor_free, |it| ov_infer_request_get_output_tensor(request.0, it))?;
        check(ov_tensor_data(output.0, &mut data))?;
        *data.cast::<[f32; 4]>()
    };
    println!("{output:?}");
    assert_eq!(output, [0., 0.25, 9., 16.]);
    Ok(())
}
