// The packed package, as npm installed it.
import { fileURLToPath } from "node:url";

export const USER = fileURLToPath(new URL("../../build/js/user/", import.meta.url));
export const MODULE = new URL("../../build/js/user/node_modules/dampkit/index.js", import.meta.url).href;
export const dampkit = await import(MODULE);
