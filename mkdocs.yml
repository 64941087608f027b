# `make docs` builds the site from this. tools/site/hooks.py adds the tabs, the lab and the pages under repository/.
site_name: dampkit
site_description: Moves a value smoothly towards a target, the same way at every frame rate
site_dir: build/site
strict: true
hooks: [tools/site/hooks.py]

not_in_nav: /repository/
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false # Material would fetch its fonts from Google
  favicon: assets/icon.svg
  logo: assets/icon.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
      toggle: { icon: material/weather-night, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey
      toggle: { icon: material/weather-sunny, name: Switch to light colours }
  features: [navigation.tabs, navigation.footer, toc.integrate, content.tabs.link, content.code.copy]

extra_css: [assets/site.css]

plugins:
  - search:
      # A name such as time_to_reach stays one word.
      separator: '[\s\-,:!=\[\]()"`/]+|\.(?!\d)'
  - offline # the site, its search included, also works from disk

extra:
  polyfills: [assets/iframe-worker.js] # for that search; Material would fetch it from unpkg

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } # as on GitHub

nav:
  - Start:
      - Overview: index.md
      - C++: start/cpp.md
      - Unity: start/unity.md
      - Godot: start/godot.md
      - JavaScript: start/javascript.md
      - C: start/c.md
      - choosing.md
      - porting.md
  - Recipes:
      - recipes/chase-camera.md
      - recipes/platformer-camera.md
      - recipes/aim-and-turret.md
      - recipes/character.md
      - recipes/menu-and-list.md
      - recipes/fade-and-audio.md
      - recipes/tracked-hand.md
      - recipes/remote-player.md
      - recipes/cut.md
      - Example programs: repository/examples/README.md
  - Reference:
      - reference/damper.md
      - reference/smooth-damp.md
      - reference/spring.md
      - reference/follower.md
      - reference/mover.md
      - reference/transition.md
      - reference/noise-filter.md
      - reference/snapshots.md
      - reference/playback-clock.md
      - reference/fixed-step.md
      - reference/interpolated.md
      - reference/members.md
      - reference/timings.md
      - reference/spaces.md
      - reference/functions.md
  - Languages:
      - C++:
          - Types and errors: cpp.md
          - Installing: install.md
          - traits.md
      - Unity and C#:
          - The package: repository/unity/Documentation~/index.md
          - Speed and tests: csharp.md
      - Godot: godot.md
      - JavaScript:
          - The package: repository/bindings/js/README.md
          - Installing, size and speed: javascript.md
      - C, Python and Lua: c.md
  - Background:
      - Unity's bug: unity-bug.md
      - Lerp: lerp.md
      - noise.md
      - model.md
      - accuracy.md
      - Speed and size: performance.md
      - Determinism: determinism.md
  - Tools:
      - Using the lab: lab.md
      - Command line: command-line.md
      - Checker: checker.md
  - Project:
      - upgrading.md
      - contributing.md
  - Open the lab: lab/index.html
