/** A release tag must be `v` followed by this. The plugin's two manifests repeat it. */
export const VERSION = "1.2.0";
