// Reading a file that the GM has chosen.

import { Fault } from "../core/gateway.js";

/** All of it or a part, as a request holds bytes. @param {File} file @param {number} [start] @param {number} [end] @returns {Promise<string>} */
export const base64 = (file, start, end) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
  reader.onerror = () => reject(new Fault("INVALID_ARGUMENT", `${file.name} cannot be read.`));
  reader.readAsDataURL(file.slice(start, end));
});
