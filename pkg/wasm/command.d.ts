export declare namespace Rust {
    /* tslint:disable */
    /* eslint-disable */

}
export function bind(host: object): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };
