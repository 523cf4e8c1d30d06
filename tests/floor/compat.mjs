/** MDN's compatibility data. A feature is named by its path there, such as `css.selectors.has`. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const entry = (feature) => feature.split(".").reduce((found, key) => found?.[key], data);

const rank = (version) => {
  if (version.startsWith("≤")) return 0; // As old as the oldest version that MDN has tried.
  const [major, minor = 0] = version.split(".").map(Number);
  return major * 100 + minor;
};

/** The browsers of the floor that lack the feature, each in words. `prefix` asks for its prefixed form. */
export function lacking(feature, floor, prefix = undefined) {
  const support = entry(feature)?.__compat?.support ?? {};
  return Object.entries(floor).flatMap(([browser, version]) => {
    if (!support[browser]) return [];
    const isPrefixed = feature.startsWith("css") && [support[browser]].flat().some((it) => it.prefix);
    const usable = [support[browser]]
      .flat()
      .filter((it) => it.version_added && !it.flags && !it.alternative_name && [undefined, prefix].includes(it.prefix))
      // While a browser needed the prefix, it may have known the plain name and done nothing.
      .filter((it) => it.prefix || !(it.partial_implementation && isPrefixed));
    const isIn = (it) => rank(it.version_added) <= rank(version) && rank(version) < rank(it.version_removed ?? "9999");
    if (usable.some(isIn)) return [];
    return [`${data.browsers[browser].name} ${usable[0]?.version_added ?? "(never)"}`];
  });
}
