//! Loads a SavedModel, finds its inputs and outputs in the SignatureDef, and runs it once.
//!
//! ```sh
//! cargo run --features tensorflow --example tensorflow_saved_model -- path/to/model
//! ```

use std::{
    collections::BTreeMap,
    error::Error,
    ffi::{CStr, CString},
    path::PathBuf,
    process::ExitCode,
    ptr::{null, null_mut},
    slice,
};

use clap::Parser;
use prost::Message;
use tensorflow_sys::*;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SHOWN_VALUES: usize = 16;

/// Runs a SavedModel once. Element i of each input is i % 7, divided by 4 if it is a float.
#[derive(Parser)]
struct Arguments {
    /// The directory that contains saved_model.pb.
    dir: PathBuf,
    /// The signature to run.
    #[arg(long, default_value = "serving_default")]
    signature: String,
    /// The size of each dimension that the model leaves open.
    #[arg(long, default_value_t = 2)]
    open: u32,
}

// What is needed of `meta_graph.proto` and `tensor_shape.proto`.

#[derive(Message)]
struct MetaGraphDef {
    #[prost(btree_map = "string, message", tag = "5")]
    signature_def: BTreeMap<String, SignatureDef>,
}

#[derive(Message, PartialEq)]
struct SignatureDef {
    #[prost(btree_map = "string, message", tag = "1")]
    inputs: BTreeMap<String, TensorInfo>,
    #[prost(btree_map = "string, message", tag = "2")]
    outputs: BTreeMap<String, TensorInfo>,
}

#[derive(Message, PartialEq)]
struct TensorInfo {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(uint32, tag = "2")]
    dtype: u32,
    #[prost(message, required, tag = "3")]
    tensor_shape: Shape,
}

#[derive(Message, PartialEq)]
struct Shape {
    #[prost(message, repeated, tag = "2")]
    dim: Vec<Dim>,
}

#[derive(Message, PartialEq)]
struct Dim {
    #[prost(int64, tag = "1")]
    size: i64,
}

pub(crate) fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<()> {
    println!("{}", load()?);
    let dir = CString::new(arguments.dir.as_os_str().as_encoded_bytes())?;
    // SAFETY: each object is dropped before those that it was made from, and each array has the length
    // that is given with it.
    unsafe {
        let graph = Owned(TF_NewGraph(), TF_DeleteGraph);
        let options = Owned(TF_NewSessionOptions(), TF_DeleteSessionOptions);
        let meta = Owned(TF_NewBuffer(), TF_DeleteBuffer);
        let session = checked(|status| {
            let tags = &c"serve".as_ptr();
            TF_LoadSessionFromSavedModel(
                options.0,
                null(),
                dir.as_ptr(),
                tags,
                1,
                graph.0,
                meta.0,
                status,
            )
        })?;
        let session = Owned(session, delete_session);

        let signatures =
            MetaGraphDef::decode(slice::from_raw_parts((*meta.0).data.cast(), (*meta.0).length))?
                .signature_def;
        let signature = signatures.get(&arguments.signature).ok_or_else(|| {
            format!(
                "the model has no signature {:?}, only {:?}",
                arguments.signature,
                signatures.keys()
            )
        })?;
        let find = |infos: &BTreeMap<_, _>| {
            infos.values().map(|info| output(&graph, info)).collect::<Result<Vec<_>>>()
        };
        let (inputs, outputs) = (find(&signature.inputs)?, find(&signature.outputs)?);
        let fed = signature
            .inputs
            .values()
            .map(|info| input(info, arguments.open))
            .collect::<Result<Vec<_>>>()?;
        let (values, mut results) =
            (fed.iter().map(|it| it.0).collect::<Vec<_>>(), vec![null_mut(); outputs.len()]);
        let (input_count, output_count) = (inputs.len().try_into()?, outputs.len().try_into()?);
        checked(|status| {
            TF_SessionRun(
                session.0,
                null(),
                inputs.as_ptr(),
                values.as_ptr(),
                input_count,
                outputs.as_ptr(),
                results.as_mut_ptr(),
                output_count,
                null(),
                0,
                null_mut(),
                status,
            );
        })?;

        let results: Vec<_> = results.into_iter().map(|it| Owned(it, TF_DeleteTensor)).collect();
        for (kind, names, tensors) in
            [("input", &signature.inputs, &fed), ("output", &signature.outputs, &results)]
        {
            names
                .keys()
                .zip(tensors)
                .for_each(|(name, tensor)| println!("{kind} {name} {}", show(tensor)));
        }
    }
    Ok(())
}

/// Finds a tensor by its name, such as `StatefulPartitionedCall_1:0`.
fn output(graph: &Owned<TF_Graph>, info: &TensorInfo) -> Result<TF_Output> {
    let (operation, index) = info.name.rsplit_once(':').unwrap_or((&info.name, "0"));
    // SAFETY: the graph is live.
    let oper = unsafe { TF_GraphOperationByName(graph.0, CString::new(operation)?.as_ptr()) };
    if oper.is_null() {
        return Err(format!("the graph has no plain tensor {:?}", info.name).into());
    }
    Ok(TF_Output { oper, index: index.parse()? })
}

fn input(info: &TensorInfo, open: u32) -> Result<Owned<TF_Tensor>> {
    let shape: Vec<_> = info
        .tensor_shape
        .dim
        .iter()
        .map(|it| if it.size < 0 { open.into() } else { it.size })
        .collect();
    let numbers = (0..shape.iter().product()).map(|index: i64| index % 7);
    Ok(match TF_DataType(info.dtype as _) {
        TF_FLOAT => {
            tensor(TF_FLOAT, &shape, &numbers.map(|it| it as f32 / 4.0).collect::<Vec<_>>())
        }
        TF_INT32 => tensor(TF_INT32, &shape, &numbers.map(|it| it as i32).collect::<Vec<_>>()),
        TF_INT64 => tensor(TF_INT64, &shape, &numbers.collect::<Vec<_>>()),
        other => {
            return Err(
                format!("this example makes no input of {other:?}, as {} is", info.name).into()
            );
        }
    })
}

/// A tensor with a copy of `values`, which are of the type `ty`.
pub(crate) fn tensor<T: Copy>(ty: TF_DataType, shape: &[i64], values: &[T]) -> Owned<TF_Tensor> {
    assert_eq!(shape.iter().product::<i64>(), values.len() as i64);
    // SAFETY: the tensor is given room for the values.
    unsafe {
        let tensor = TF_AllocateTensor(ty, shape.as_ptr(), shape.len() as _, size_of_val(values));
        if !values.is_empty() {
            TF_TensorData(tensor).cast::<T>().copy_from(values.as_ptr(), values.len());
        }
        Owned(tensor, TF_DeleteTensor)
    }
}

/// `[2, 3]: 0.5 1 …`
pub(crate) fn show(tensor: &Owned<TF_Tensor>) -> String {
    // SAFETY: the tensor is live, and has that many elements of the type that it says.
    unsafe {
        let shape: Vec<_> = (0..TF_NumDims(tensor.0)).map(|axis| TF_Dim(tensor.0, axis)).collect();
        let (count, data) = (TF_TensorElementCount(tensor.0) as usize, TF_TensorData(tensor.0));
        let shown = 0..count.min(SHOWN_VALUES);
        let values: Vec<_> = match TF_TensorType(tensor.0) {
            TF_FLOAT => shown.map(|at| data.cast::<f32>().add(at).read().to_string()).collect(),
            TF_INT32 => shown.map(|at| data.cast::<i32>().add(at).read().to_string()).collect(),
            TF_INT64 => shown.map(|at| data.cast::<i64>().add(at).read().to_string()).collect(),
            other => return format!("{shape:?} of {other:?}"),
        };
        format!("{shape:?}: {}{}", values.join(" "), if count > SHOWN_VALUES { " …" } else { "" })
    }
}

/// Returns the result of `call`, or the error message that `call` leaves in the status.
pub(crate) fn checked<T>(call: impl FnOnce(*mut TF_Status) -> T) -> Result<T> {
    // SAFETY: the status is ours, and owns its message.
    unsafe {
        let status = Owned(TF_NewStatus(), TF_DeleteStatus);
        let result = call(status.0);
        match TF_GetCode(status.0) {
            TF_OK => Ok(result),
            _ => Err(CStr::from_ptr(TF_Message(status.0)).to_string_lossy().into()),
        }
    }
}

/// An object, and the function that destroys it on drop.
pub(crate) struct Owned<T>(pub(crate) *mut T, pub(crate) unsafe extern "C" fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: every `Owned` pairs a new object with that object's destructor.
        unsafe { (self.1)(self.0) }
    }
}

unsafe extern "C" fn delete_session(session: *mut TF_Session) {
    // SAFETY: the caller's promise. There is nothing to do about a failure here.
    drop(checked(|status| unsafe { TF_DeleteSession(session, status) }));
}
