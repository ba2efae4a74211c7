/** Returns a signed view of `array`. JavaScript engines keep int32 values in registers without a range check. */
export const toSignedView = (array: Uint32Array): Int32Array =>
  new Int32Array(array.buffer, array.byteOffset, array.length);
