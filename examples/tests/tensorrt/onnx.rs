//! The ONNX parser.

use std::{fs, ptr};

use tensorrt_sys::*;

use crate::{
    Inapplicable, Outcome,
    handles::{Owned, text},
    model::*,
    needs,
};

crate::tests![
    a_model_is_parsed_and_built,
    a_truncated_model_gives_an_error,
    an_unknown_operator_is_named,
    the_example_builds_a_plan_with_the_ranges_given,
];

/// A protobuf field that holds these bytes. All numbers here fit in two bytes of seven bits.
fn field(number: u8, parts: &[&[u8]]) -> Vec<u8> {
    let bytes = parts.concat();
    [&[number << 3 | 2, bytes.len() as u8 | 0x80, (bytes.len() >> 7) as u8], &bytes[..]].concat()
}

fn integer(number: u8, value: u8) -> [u8; 2] {
    [number << 3, value]
}

/// The network of `model.rs`, with the field numbers of `onnx.proto`.
fn onnx_model(activation: &str) -> Vec<u8> {
    const FLOAT: u8 = 1;
    let string = |number, text: &str| field(number, &[text.as_bytes()]);
    let node = |operator, inputs: &[&str], output| {
        let inputs: Vec<_> = inputs.iter().flat_map(|input| string(1, input)).collect();
        field(1, &[&inputs, &string(2, output), &string(4, operator)])
    };
    let initializer = |name, values: [f32; 4]| {
        let raw = field(9, &[&values.map(f32::to_le_bytes).concat()]);
        field(5, &[&integer(1, 4), &integer(2, FLOAT), &string(8, name), &raw])
    };
    let tensor = |number, name| {
        let shape = field(2, &[&field(1, &[&string(2, "rows")]), &field(1, &[&integer(1, 4)])]);
        field(number, &[&string(1, name), &field(2, &[&field(1, &[&integer(1, FLOAT), &shape])])])
    };
    let graph = [
        node("Mul", &["x", "scale"], "scaled"),
        node("Add", &["scaled", "bias"], "shifted"),
        node(activation, &["shifted"], "y"),
        initializer("scale", SCALE),
        initializer("bias", BIAS),
        tensor(11, "x"),
        tensor(12, "y"),
    ];
    [&integer(1, 8)[..], &field(8, &[&integer(2, 17)]), &field(7, &[&graph.concat()])].concat()
}

/// The parser, which has to be dropped before `building`, and whether it took the model.
fn parse(building: &Building, model: &[u8]) -> Result<(Owned<IParser>, bool), Inapplicable> {
    if !is_available("createParser") {
        return Err(Inapplicable("the parser's library is not installed"));
    }
    // SAFETY: the network and the logger outlive the parser, and `model` has that many bytes.
    unsafe {
        let parser = createParser(building.network.get(), Log::shared().logger);
        let parser = Owned::new(parser, IParser_delete).unwrap();
        let is_parsed =
            IParser_parse(parser.get(), model.as_ptr().cast(), model.len(), ptr::null());
        Ok((parser, is_parsed))
    }
}

fn a_model_is_parsed_and_built() -> Outcome {
    let (building, model) = (Building::empty()?, onnx_model("Relu"));
    let (parser, is_parsed) = parse(&building, &model)?;
    assert!(is_parsed, "{}", Log::shared().errors());
    // SAFETY: both are live.
    unsafe {
        assert_eq!(IParser_getNbErrors(parser.get()), 0);
        assert!(IParser_supportsOperator(parser.get(), c"Relu".as_ptr()));
        let y = INetworkDefinition_getOutput(building.network.get(), 0);
        assert_eq!(text(ITensor_getName(y)), "y");
        assert_eq!(ITensor_getDimensions(y).as_slice(), Some(&[-1, 4][..]));
    }
    building.add_profile();
    assert_is_plan(&building.plan());
    Ok(())
}

fn a_truncated_model_gives_an_error() -> Outcome {
    let (building, model) = (Building::empty()?, onnx_model("Relu"));
    let (parser, is_parsed) = parse(&building, &model[..model.len() / 2])?;
    assert!(!is_parsed);
    // SAFETY: the parser is live, and is asked only for an error that it has.
    unsafe {
        assert_eq!(IParser_getNbErrors(parser.get()), 1);
        let code = IParserError_code(IParser_getError(parser.get(), 0));
        assert_eq!(code, nvonnxparser_ErrorCode::kMODEL_DESERIALIZE_FAILED);
    }
    Ok(())
}

fn an_unknown_operator_is_named() -> Outcome {
    let (building, model) = (Building::empty()?, onnx_model("Unheard"));
    let (parser, is_parsed) = parse(&building, &model)?;
    assert!(!is_parsed);
    // SAFETY: the parser is live, and is asked only for an error that it has.
    unsafe {
        assert!(IParser_getNbErrors(parser.get()) > 0);
        let error = IParser_getError(parser.get(), 0);
        assert_eq!(
            (IParserError_node(error), &*text(IParserError_nodeOperator(error))),
            (2, "Unheard")
        );
    }
    Ok(())
}

fn the_example_builds_a_plan_with_the_ranges_given() -> Outcome {
    drop(parse(&Building::empty()?, &[])?);
    let folder = tempfile::tempdir().unwrap();
    let model = onnx_model("Relu");
    fs::write(folder.path().join("a model.onnx"), &model).unwrap();
    fs::write(folder.path().join("cut.onnx"), &model[..40]).unwrap();
    let example = |succeeds: bool, arguments: &[&str], expected: &str| {
        let output = crate::child("example").args(arguments).current_dir(&folder).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() == succeeds && printed.contains(expected), "{printed}");
    };
    let build = |succeeds, flags: &[&str], expected| {
        example(succeeds, &[&["build", "a model.onnx", "plan"], flags].concat(), expected);
    };
    build(true, &["--batch=2,3,5"], "x: [2, 4] to [5, 4], tuned for [3, 4]");
    build(true, &["--shape=x=1x4,6x4,9x4"], "x: [1, 4] to [9, 4], tuned for [6, 4]");
    build(false, &["--shape=x=1x5,1x5,1x5"], "--shape doesn't fit x, which is [-1, 4]");
    build(false, &["--shape=z=1,1,1"], "--shape names z, and the inputs are [\"x\"]");
    build(false, &["--batch=4,2,8"], "may not shrink");
    build(true, &[], "x: [1, 4] to [8, 4], tuned for [1, 4]");
    assert_is_plan(&fs::read(folder.path().join("plan")).unwrap());
    example(false, &["build", "cut.onnx", "plan"], "can't parse cut.onnx\n  ");

    // With every input 1, y is relu(SCALE + BIAS).
    let expected = if needs::has_gpu() { "y: [1, 4] 3 17 0 0" } else { "error: " };
    example(needs::has_gpu(), &["run", "plan"], expected);
    Ok(())
}
