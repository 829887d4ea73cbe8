//! The Python extension's op, which is written in Rust on the C kernel API, in a program with no Python.

#[path = "../../python_extension/src/handles.rs"]
mod handles;
#[path = "../../python_extension/src/running_sum.rs"]
mod running_sum;

use crate::{
    Outcome,
    eager::{Context, floats},
    example::show,
};

crate::tests![an_op_written_in_rust_runs];

fn an_op_written_in_rust_runs() -> Outcome {
    running_sum::register().unwrap();
    let sums = Context::new().run(c"RunningSum", &[floats(&[2, 2], &[1., 2., 3., -0.5])]).unwrap();
    assert_eq!(show(&sums), "[2, 2]: 1 3 3 2.5");
    Ok(())
}
