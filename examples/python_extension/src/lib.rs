//! The module `tf_rust._native`. It uses the TensorFlow of the Python environment that imports it.

mod eager;
mod handles;
mod running_sum;

#[pyo3::pymodule]
mod _native {
    use std::sync::LazyLock;

    use pyo3::{
        exceptions::{PyImportError, PyRuntimeError},
        prelude::*,
    };

    /// Loads TensorFlow on import. Otherwise, if TensorFlow is missing, the first call would abort the
    /// interpreter.
    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        // Python may initialise a module twice, and TensorFlow refuses to register an op's name twice.
        static REGISTERED: LazyLock<Result<(), String>> =
            LazyLock::new(crate::running_sum::register);
        library()?;
        REGISTERED.clone().map_err(PyImportError::new_err)
    }

    /// TensorFlow's version and file, and how it was found.
    #[pyfunction]
    fn library() -> PyResult<String> {
        let library = tensorflow_sys::load();
        Ok(library.map_err(|error| PyImportError::new_err(error.to_string()))?.to_string())
    }

    /// The softmax of a list of numbers, computed by TensorFlow.
    #[pyfunction]
    fn softmax(py: Python<'_>, values: Vec<f32>) -> PyResult<Vec<f32>> {
        py.detach(|| crate::eager::run(c"Softmax", &values)).map_err(PyRuntimeError::new_err)
    }
}
