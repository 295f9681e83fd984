import js from "@eslint/js";
import ts from "typescript-eslint";

export default [
  js.configs.recommended,
  ...ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "no-restricted-syntax": [
        "error",
        { selector: "[name=/^(innerHTML|outerHTML|dangerouslySetInnerHTML)$/]", message: "Users' text stays text." },
      ],
    },
  },
  { files: ["tests/**", "*.js"], ...ts.configs.disableTypeChecked },
];
