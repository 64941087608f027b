/** The C library as WebAssembly. The build supplies it. */
declare module "dampkit:wasm" {
    export const base64: string;
}
