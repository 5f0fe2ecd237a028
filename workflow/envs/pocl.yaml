# With `--sdm conda`: a CPU runtime that needs neither root nor x86-64.
# The steps themselves run in the Python that started Snakemake.
channels:
  - conda-forge
dependencies:
  - pocl =7.1
