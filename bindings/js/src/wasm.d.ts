/** The C library as WebAssembly. The build supplies it. */
declare module "dampkit:wasm" {
    /** Its bytes as raw LZMA, in base64. */
    export const packed: string;
    export const length: number;
}
