//! Helpers for `Dims`, and functions that replace the C++ constructors `Dims2`, `Dims3` and `Dims4`.

use crate::{Dims, Dims64_MAX_DIMS};

impl Dims {
    /// Creates a `Dims` from `extents`, or returns `None` if there are more than [`Dims64_MAX_DIMS`].
    ///
    /// ```
    /// use tensorrt_sys::Dims;
    ///
    /// let image = Dims::from_slice(&[-1, 3, 224, 224]).unwrap();
    /// assert_eq!((image.nbDims, image.as_slice()), (4, Some(&[-1, 3, 224, 224][..])));
    /// assert!(Dims::from_slice(&[1; 9]).is_none());
    /// ```
    pub fn from_slice(extents: &[i64]) -> Option<Self> {
        let mut dims = Self { nbDims: extents.len().try_into().ok()?, ..Self::default() };
        dims.d.get_mut(..extents.len())?.copy_from_slice(extents);
        Some(dims)
    }

    /// Returns the extents, or `None` if `nbDims` is out of range. TensorRT reports a failure by
    /// setting `nbDims` to -1.
    ///
    /// ```
    /// assert_eq!(tensorrt_sys::Dims { nbDims: -1, d: [0; 8] }.as_slice(), None);
    /// ```
    pub fn as_slice(&self) -> Option<&[i64]> {
        self.d.get(..usize::try_from(self.nbDims).ok()?)
    }
}

macro_rules! constructors {
    ($($(#[doc = $doc:literal])* $name:ident($($extent:ident),*);)*) => {$(
        $(#[doc = $doc])*
        #[allow(non_snake_case)]
        pub const fn $name($($extent: i64),*) -> Dims {
            let (extents, mut d) = ([$($extent),*], [0; Dims64_MAX_DIMS as usize]);
            d.split_at_mut(extents.len()).0.copy_from_slice(&extents);
            Dims { nbDims: extents.len() as i32, d }
        }
    )*};
}

constructors! {
    /// Creates a `Dims` with two extents.
    Dims2(d0, d1);
    /// Creates a `Dims` from a height and a width.
    DimsHW(height, width);
    /// Creates a `Dims` with three extents.
    Dims3(d0, d1, d2);
    /// Creates a `Dims` with four extents.
    ///
    /// ```
    /// use tensorrt_sys::*;
    ///
    /// const IMAGE: Dims = Dims4(1, 3, 224, 224);
    /// assert_eq!((IMAGE.nbDims, IMAGE.d), (4, [1, 3, 224, 224, 0, 0, 0, 0]));
    /// assert_eq!(Dims3(4, 5, 6).as_slice(), Some(&[4, 5, 6][..]));
    /// assert_eq!(DimsHW(7, 9).as_slice(), Dims2(7, 9).as_slice());
    /// ```
    Dims4(d0, d1, d2, d3);
}
