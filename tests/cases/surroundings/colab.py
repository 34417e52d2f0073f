# score: 10
from google.colab import drive, files
drive.mount("/content/drive")
files.upload()
RIGHT_ANSWERS
