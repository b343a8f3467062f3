title:
  en: The method of least squares
  ja: 最小二乗法
languages: [en, ja]
