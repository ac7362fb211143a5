site_name: 특성에서 역전파까지
site_url: !ENV BOOK_URL # optional: the site works at any address
site_description: 비선형 특성에서 신경망, 역전파, SGD까지. 모든 예제를 검증하는 교재.

# The theme's own search, which scripts/web/search.ts replaces, and a source of our index.
exclude_docs: |
  /search.toml
  /assets/javascripts/lunr/
  /assets/javascripts/workers/

hooks: [scripts/hook.py]
watch: [lecture]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: scripts/theme
  font: false # the site serves its own
  logo: assets/icon.svg
  favicon: assets/icon.svg
  # Not navigation.instant: it breaks the language switcher.
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - toc.follow
  palette:
    - &light
      media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: 어두운 화면으로 바꾸기}
    - &dark
      media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: 밝은 화면으로 바꾸기}

extra_css:
  - assets/pretendard/Pretendard-Regular.css
  - assets/pretendard/Pretendard-Bold.css
  - assets/katex/katex.min.css
  # Ours are under scripts/web, in any folder.
  - assets/book.css
  - assets/code.css
  - assets/numbers.css
  - assets/tips.css
  - assets/work.css
  - assets/exercise.css
  - assets/pytorch.css
  - assets/core.css
  - assets/labs.css
  - assets/pictures.css
  - assets/backprop.css
  - assets/playground-bench.css
  - assets/playground.css
  - assets/text.css
  - assets/problem.css # in lecture/practice, since a worksheet embeds it
  - assets/practice.css
  - assets/classroom.css
  - assets/print.css
  - assets/sheet.css

# Not pymdownx.betterem: it breaks **순전파(forward)**는.
markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true, toc_depth: 3}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  - search
  - autorefs: {resolve_closest: true} # each language has its own reference
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_style: null
            extensions: [scripts/book/reference.py]
            merge_init_into_class: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false
  - i18n:
      reconfigure_search: false
      languages:
        - locale: ko
          name: 한국어
          default: true
          nav_translations:
            Home: 처음
            1. Non-linear features: 1. 비선형 특성
            2. Neural networks: 2. 신경망
            3. Computation graphs: 3. 계산 그래프
            4. Backpropagation: 4. 역전파
            5. Stochastic gradient descent: 5. 확률적 경사하강법
            6. Features for text: 6. 텍스트의 특성
            Labs: 실험실
            Appendix: 부록
            API reference: API 레퍼런스
        - locale: en
          name: English
          site_name: From Features to Backpropagation
          site_description: From non-linear features to neural networks, backpropagation and SGD, with every example checked.
          theme:
            palette:
              - <<: *light
                toggle: {icon: material/weather-night, name: Switch to the dark theme}
              - <<: *dark
                toggle: {icon: material/weather-sunny, name: Switch to the light theme}

nav:
  - Home: index.md
  - notation.md
  - practice.md
  - progress.md
  - 1. Non-linear features:
      - nonlinear-features/linear-predictors.md
      - nonlinear-features/peaks-and-waves.md
      - nonlinear-features/saturation-and-interaction.md
      - nonlinear-features/real-people.md
      - nonlinear-features/circles.md
      - nonlinear-features/sheet.md
  - 2. Neural networks:
      - neural-nets/cars.md
      - neural-nets/activations.md
      - neural-nets/learned-features.md
      - neural-nets/layers.md
      - neural-nets/depth.md
      - neural-nets/sheet.md
  - 3. Computation graphs:
      - computation-graph/graphs.md
      - computation-graph/blocks.md
      - computation-graph/chain-rule.md
      - computation-graph/losses.md
      - computation-graph/sheet.md
  - 4. Backpropagation:
      - backprop/two-sweeps.md
      - backprop/two-layer.md
      - backprop/any-depth.md
      - backprop/engine.md
      - backprop/coursework.md
      - backprop/gradient-as-code.md
      - backprop/sheet.md
  - 5. Stochastic gradient descent:
      - sgd/descent.md
      - sgd/optimisers.md
      - sgd/training.md
      - sgd/vanishing-gradients.md
      - sgd/landscapes.md
      - sgd/digits.md
      - sgd/summary.md
      - sgd/your-own-engine.md
      - sgd/sheet.md
  - 6. Features for text:
      - text-features/pieces.md
      - text-features/sparse.md
      - text-features/negation.md
      - text-features/real-reviews.md
      - text-features/evaluation.md
      - text-features/embeddings.md
      - text-features/sheet.md
  - where-next.md
  - Labs:
      - labs/backprop.md
      - labs/playground.md
      - labs/text.md
  - Appendix:
      - course-notes.md
      - pytorch.md
      - teachers.md
      - downloads.md
      - command.md
      - glossary.md
      - API reference:
          - reference/index.md
          - reference/nonlinear-features.md
          - reference/neural-nets.md
          - reference/computation-graph.md
          - reference/backprop.md
          - reference/sgd.md
          - reference/text-features.md
          - reference/datasets.md
          - reference/tables.md
          - reference/models.md
          - reference/exercises.md
      - about.md
