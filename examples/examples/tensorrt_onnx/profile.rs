//! The input shapes that a plan accepts, for a model with dynamic dimensions.

use std::str::FromStr;

/// A minimum, an optimum and a maximum. TensorRT tunes for the optimum.
pub(crate) type Range<T> = [T; 3];

#[derive(clap::Args)]
pub(crate) struct Ranges {
    /// The range of an open first dimension.
    #[arg(long, value_name = "MIN,OPT,MAX", default_value = "1,1,8", value_parser = extents)]
    batch: Range<i64>,
    /// The range of any other, but a picture's 3 channels [default: 1,128,512; pictures: 64,224,640]
    #[arg(long, value_name = "MIN,OPT,MAX", value_parser = extents)]
    extent: Option<Range<i64>>,
    /// One input's whole shapes, such as tokens=1x8,1x64,4x256. It may be repeated.
    #[arg(long, value_name = "INPUT=MIN,OPT,MAX")]
    shape: Vec<NamedShapes>,
}

impl Ranges {
    /// The inputs that the user named.
    pub(crate) fn named(&self) -> impl Iterator<Item = &str> {
        self.shape.iter().map(|named| named.input.as_str())
    }

    /// Returns the shape range for an input. In `shape`, -1 marks a dynamic dimension.
    pub(crate) fn of(&self, input: &str, shape: &[i64]) -> Result<Range<Vec<i64>>, String> {
        if let Some(named) = self.shape.iter().rfind(|named| named.input == input) {
            let fits = |given: &Vec<i64>| {
                given.len() == shape.len() && given.iter().zip(shape).all(|(a, b)| a == b || *b < 0)
            };
            let shapes = Some(named.shapes.clone()).filter(|shapes| shapes.iter().all(fits));
            return shapes
                .ok_or_else(|| format!("--shape doesn't fit {input}, which is {shape:?}"));
        }
        // Treat four or more dimensions as a colour picture, whose minimum size must leave room for
        // pooling.
        let usual = if shape.len() < 4 { [1, 128, 512] } else { [64, 224, 640] };
        let range = |axis| match axis {
            0 => self.batch,
            1 if shape.len() >= 4 => [3; 3],
            _ => self.extent.unwrap_or(usual),
        };
        Ok([0, 1, 2].map(|which| {
            let extent = |(axis, &fixed)| if fixed < 0 { range(axis)[which] } else { fixed };
            shape.iter().enumerate().map(extent).collect()
        }))
    }
}

#[derive(Clone)]
struct NamedShapes {
    input: String,
    shapes: Range<Vec<i64>>,
}

impl FromStr for NamedShapes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (input, shapes) = text.rsplit_once('=').ok_or("it has no `=`")?;
        let shape = |text: &str| text.split(['x', 'X']).map(number).collect();
        let shapes: Range<Vec<i64>> = three(shapes, shape)?;
        let [min, opt, max] = &shapes;
        if !min.iter().zip(opt).zip(max).all(|((min, opt), max)| min <= opt && opt <= max) {
            return Err("no dimension may shrink from MIN to OPT to MAX".into());
        }
        Ok(Self { input: input.trim().to_owned(), shapes })
    }
}

fn extents(text: &str) -> Result<Range<i64>, String> {
    let range = Some(three(text, number)?).filter(|range| range.is_sorted());
    range.ok_or_else(|| "it may not shrink from MIN to OPT to MAX".into())
}

fn three<T>(text: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Range<T>, String> {
    let parts = text.split(',').map(parse).collect::<Result<Vec<_>, _>>()?;
    parts.try_into().map_err(|_| "it takes three values, with commas between".into())
}

fn number(text: &str) -> Result<i64, String> {
    text.trim().parse::<u32>().map(i64::from).map_err(|_| format!("{text:?} is not a size"))
}
