export type PictureFormat = 'jpeg' | 'png' | 'webp' | 'gif' | 'avif' | 'bmp';

/** A picture with only the parts that draw it. They are copied as they are, so no quality is lost. */
export interface Picture {
  format: PictureFormat;
  bytes: Uint8Array;
  width: number;
  height: number;
  /** It is stored on its side or mirrored, and keeps the one tag that says so. */
  isTurned?: boolean;
  isAnimated?: boolean;
  isLossless?: boolean;
  /** Its metadata cannot be cut out, so it has to be drawn again. */
  hasMetadata?: boolean;
}
