title: Numerical integration
language: en
