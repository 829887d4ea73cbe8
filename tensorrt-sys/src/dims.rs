//! What `Dims2`, `Dims3` and `Dims4` are to C++.

use crate::Dims;

impl Dims {
    /// These extents, unless there are more than [`Dims64_MAX_DIMS`](crate::Dims64_MAX_DIMS).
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

    /// Its extents, unless it is invalid: TensorRT reports a failure as an `nbDims` of -1.
    ///
    /// ```
    /// assert_eq!(tensorrt_sys::Dims { nbDims: -1, d: [0; 8] }.as_slice(), None);
    /// ```
    pub fn as_slice(&self) -> Option<&[i64]> {
        self.d.get(..usize::try_from(self.nbDims).ok()?)
    }
}
